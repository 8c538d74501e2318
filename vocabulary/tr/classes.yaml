schools.hanafi:
  - Hanefi
  - Hanefiler
schools.maliki:
  - Malikiler
schools.shafii:
  - Şafii
  - Şafi
  - Şafiiler
  - Şafiler
schools.hanbali:
  - Hanbeli
  - Hanbeliler
schools.zahiri:
  - Zahiriler
schools.jafari:
  - Caferi
  - Caferiler
traditions.twelver:
  - Şiiler
  - Şia
traditions.zaydi:
  - Zeydiler
traditions.ismaili:
  - İsmaililer
traditions.ibadi:
  - İbadiler
theologies.ashari:
  - Eş'ari
  - Eş'ariler
theologies.maturidi:
  - Matüridiler
theologies.mutazili:
  - Mutezile
fields.jurist:
  - fakihler
  - fakihleri
  - fıkıhçılar
fields.legal-theorist:
  - usulcüler
fields.traditionist:
  - muhaddisler
  - hadisçiler
fields.exegete:
  - müfessirler
  - müfessirleri
  - tefsirler
fields.reciter:
  - kıraat alimleri
fields.theologian:
  - kelamcılar
fields.sufi:
  - sufiler
  - mutasavvıflar
fields.philosopher:
  - filozoflar
  - filozofları
fields.logician:
  - mantıkçılar
fields.historian:
  - tarihçiler
fields.geographer:
  - coğrafyacılar
fields.grammarian:
  - nahivciler
fields.philologist:
  - dilciler
fields.poet:
  - şairler
regions.andalus:
  - Endülüs
  - Endülüslü
regions.egypt:
  - Mısırlı
regions.central-asia:
  - Maveraünnehir
