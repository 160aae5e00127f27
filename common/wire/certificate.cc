#include "hannan/wire/certificate.h"

#include <array>
#include <memory>

#include <fmt/ranges.h>
#include <openssl/pem.h>
#include <openssl/sha.h>
#include <openssl/x509v3.h>

#include "hannan/text/error.h"

namespace hannan {
namespace {

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

void require_openssl(bool succeeded) {
  if (!succeeded) {
    throw Failure("OpenSSL could not make a certificate");
  }
}

Owned<BIO> reading(std::string_view text) {
  return {BIO_new_mem_buf(std::to_address(text.begin()), static_cast<int>(text.size())),
          BIO_free_all};
}

template <class Write>
std::string written_by(Write write) {
  const Owned<BIO> buffer(BIO_new(BIO_s_mem()), BIO_free_all);
  require_openssl(write(buffer.get()) == 1);
  std::string text(BIO_ctrl_pending(buffer.get()), '\0');
  BIO_read(buffer.get(), text.data(), static_cast<int>(text.size()));
  return text;
}

Owned<X509> read_certificate(std::string_view pem) {
  return {PEM_read_bio_X509(reading(pem).get(), nullptr, nullptr, nullptr), X509_free};
}

Owned<X509> self_signed(EVP_PKEY& key) {
  Owned<X509> certificate(X509_new(), X509_free);
  X509* const fields = certificate.get();
  X509_NAME* const name = X509_get_subject_name(fields);
  const auto* const common_name = reinterpret_cast<const unsigned char*>("hannan");
  const Owned<X509_EXTENSION> host(
      X509V3_EXT_conf_nid(nullptr, nullptr, NID_subject_alt_name, "DNS:hannan"),
      X509_EXTENSION_free);

  require_openssl(X509_set_version(fields, X509_VERSION_3) == 1);
  require_openssl(ASN1_INTEGER_set(X509_get_serialNumber(fields), 1) == 1);
  require_openssl(ASN1_TIME_set_string(X509_getm_notBefore(fields), "700101000000Z") == 1);
  require_openssl(ASN1_TIME_set_string(X509_getm_notAfter(fields), "99991231235959Z") == 1);
  require_openssl(X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, common_name, -1, -1, 0) > 0);
  require_openssl(X509_set_issuer_name(fields, name) == 1);
  require_openssl(host && X509_add_ext(fields, host.get(), -1) == 1);
  require_openssl(X509_set_pubkey(fields, &key) == 1);
  require_openssl(X509_sign(fields, &key, EVP_sha256()) > 0);
  return certificate;
}

}  // namespace

Identity make_identity() {
  const Owned<EVP_PKEY> key(EVP_EC_gen("P-256"), EVP_PKEY_free);
  require_openssl(key != nullptr);
  const Owned<X509> certificate = self_signed(*key);
  const auto write_certificate = [&](BIO* out) {
    return PEM_write_bio_X509(out, certificate.get());
  };
  const auto write_key = [&](BIO* out) {
    return PEM_write_bio_PrivateKey(out, key.get(), nullptr, nullptr, 0, nullptr, nullptr);
  };
  return {.certificate = written_by(write_certificate), .key = written_by(write_key)};
}

void check_identity(const Identity& identity) {
  const Owned<X509> certificate = read_certificate(identity.certificate);
  if (!certificate) {
    throw InputError("the certificate is not in PEM form");
  }
  std::string no_passphrase;
  const Owned<EVP_PKEY> key(
      PEM_read_bio_PrivateKey(reading(identity.key).get(), nullptr, nullptr, no_passphrase.data()),
      EVP_PKEY_free);
  if (!key) {
    throw InputError("the key is not a private key in PEM form with no passphrase");
  }
  if (X509_check_private_key(certificate.get(), key.get()) != 1) {
    throw InputError("the key does not belong to the certificate");
  }
}

std::string fingerprint(std::string_view pem) {
  const Owned<X509> certificate = read_certificate(pem);
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  if (!certificate || X509_digest(certificate.get(), EVP_sha256(), digest.data(), nullptr) != 1) {
    return "";
  }
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

}  // namespace hannan
