honorific:
  - Hazret

said:
  - göre
  - der
  - diyor
  - dedi
  - demiştir
  - şöyle
  - rivayet eder
  - nakleder

blessed:
  - rahimehullah
  - rahimehullahu
  - radıyallahu
  - hazretleri

prophet:
  - sallallahu

book-after:
  - adlı eser
  - adlı eseri
  - adlı eserinde
  - adlı eserde
  - adlı kitap
  - adlı kitabı
  - adlı kitabında
  - adlı kitapta
  - isimli eser
  - isimli eserinde
  - isimli kitap
  - isimli kitabında
  - isimli kitapta
  - kitabı
  - kitabında
  - eseri
  - eserinde

and:
  - ve
  - ile

indefinite:
  - bir
  - her

namesake:
  - suresi
  - camii
  - üniversitesi
  - hastanesi
  - caddesi

shelf:
  - kitapları
  - kitaplarında
  - kaynakları
  - kaynaklarında
  - eserleri

discipline:
  - fıkhı
  - fıkıh

school:
  - mezhebi
  - mezhebine
  - mezhebinde
  - mezhebinin
  - mezhebindeki

plural:
  - ler
  - lere
  - lerde
  - lerin
  - lerden
  - lerce

possessive:
  - nin
  - nun
  - in
  - un

locative:
  - de
  - da
  - te
  - ta
  - nde
  - nda
  - inde
  - unda
  - sinde
  - sında
  - deki
  - daki
  - teki
  - taki
  - ndeki
  - indeki

suffix:
  - e
  - a
  - ye
  - ya
  - ne
  - na
  - ine
  - ına
  - i
  - u
  - yi
  - yu
  - ni
  - nu
  - ini
  - den
  - dan
  - ten
  - tan
  - nden
  - ndan
  - inden
  - le
  - la
  - yle
  - yla
  - dir
  - dır
  - dur
  - tir
  - tur
  - si
  - su
  - inin

ibid:
  - a.g.e.
  - aynı eser

students-after:
  - öğrencileri
  - talebeleri
  - öğrencisi
  - talebesi

teachers-after:
  - hocaları
  - hocası

derived-after:
  - şerhleri
  - haşiyeleri
  - muhtasarları

exclude-after:
  - dışında
  - dışındaki
  - hariç
formula:
  - müttefekun aleyh = الصحيحان
