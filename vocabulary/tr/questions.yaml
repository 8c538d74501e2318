frame-after:
  - göre
  - nazarında
  - açısından
  - nezdinde
  - indinde
said-last:
  - ne der
  - ne diyor
  - ne demiş
  - ne demiştir
  - ne dedi
  - ne söyler
  - ne söylemiştir
  - ne düşünür
  - ne düşünüyor
  - neler söyler
  - görüşü
  - görüşleri
  - fetvası
  - yorumu
  - nasıl açıklar
  - nasıl tanımlar
  - nasıl yorumlar
  - nasıl tefsir
  - nasıl değerlendirir
  - nasıl anlatır
in-after:
  - kitabında
  - eserinde
  - adlı eserinde
  - adlı eserde
  - adlı kitabında
  - tefsirinde
  - kitaplarında
  - kaynaklarında
  - mezhebinde
  - mezhebindeki
  - mezhebinin
  - mezhebindenim
  - fıkhında
  - Hanefilerde
  - Şafiilerde
locative:
  - de
  - da
  - te
  - ta
  - nde
  - nda
  - inde
  - ında
  - unda
  - sinde
  - sında
  - deki
  - daki
  - teki
  - taki
about-after:
  - hakkında
  - hakkındaki
  - ile ilgili
  - üzerine
and:
  - ve
  - ile
  - veya
filler:
  - imam
  - hazretleri
asks:
  - peki
doubts:
  - doğru mu
  - sahih mi
  - caiz mi
  - duydum
  - okudum
weighs:
  - sahih mi
  - anlamı
  - ne demek
facts:
  - kimdir
  - kimlerdir
  - kurucusu
  - ne zaman
  - nelerdir
  - kaç
commentary-on:
  - şerhleri
  - haşiyeleri
abridgement-of:
  - muhtasarları
people:
  - alimler
  - alimleri
  - uleması
works:
  - kitapları
  - kaynakları
  - eserleri
  - kitaplarında
  - kaynaklarında
  - eserlerinde
school:
  - mezhebi
  - mezhep
  - mezhebine
  - mezhebinde
  - mezhebinin
  - mezhebindeki
  - mezhepleri
  - mezhebindenim
law:
  - fıkhı
  - fıkhında
  - fıkhına
everyone:
  - diğer mezhepler
  - diğer alimler
  - cumhur
  - ehl-i sünnet
shelf:
  - tefsirler
ending:
  - e
  - de
  - in
  - den
  - dir
  - nde
  - ne
