schools.hanafi:
  - Hanafiyah
schools.maliki:
  - Malikiyah
schools.shafii:
  - Syafi'i
  - Syafi'iyah
  - Syafi'iyyah
  - Syafie
schools.hanbali:
  - Hambali
schools.zahiri:
  - Zhahiri
  - Zhahiriyah
traditions.twelver:
  - Syiah
traditions.zaydi:
  - Zaidiyah
theologies.ashari:
  - Asy'ariyah
  - Asy'ari
  - Asya'irah
theologies.maturidi:
  - Maturidiyah
theologies.mutazili:
  - Muktazilah
fields.jurist:
  - ahli fikih
  - ahli fiqih
  - ulama fikih
  - ulama fiqih
  - fukaha
fields.legal-theorist:
  - ahli ushul
  - ulama ushul
fields.traditionist:
  - ahli hadis
  - ahli hadits
  - ulama hadis
  - ulama hadits
fields.exegete:
  - mufasir
  - ahli tafsir
  - ulama tafsir
fields.theologian:
  - ahli kalam
  - ulama kalam
fields.sufi:
  - ahli tasawuf
  - ulama tasawuf
fields.philosopher:
  - filsuf
  - filosof
fields.historian:
  - sejarawan
  - ahli sejarah
fields.grammarian:
  - ahli nahwu
  - ulama nahwu
fields.philologist:
  - ahli bahasa
fields.poet:
  - penyair
regions.egypt:
  - Mesir
regions.yemen:
  - Yaman
regions.southeast-asia:
  - Nusantara
