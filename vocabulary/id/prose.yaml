says:
  - menurut
  - kata
  - berkata
  - oleh
  - karya
  - karangan
  - pendapat
  - perkataan
  - fatwa
  - siapa
  - siapakah

transmits:
  - menceritakan kepada kami
  - mengabarkan kepada kami
  - menceritakan kepadaku

from:
  - dari

said:
  - berkata
  - mengatakan
  - menjelaskan
  - menyebutkan
  - menuturkan
  - meriwayatkan
  - berpendapat
  - menyatakan
  - ditanya
  - menulis

blessed:
  - rahimahullah
  - rahimahullahu
  - hafizhahullah
  - radhiyallahu
  - radhiallahu

narrated:
  - riwayat oleh
  - dikeluarkan oleh
  - diriwayatkan
  - HSR

prophet:
  - shallallahu
  - shallallaahu

book:
  - kitabnya
  - buku
  - bukunya

within:
  - dalam

his:
  - kitabnya
  - bukunya

by:
  - karya
  - oleh
  - karangan

and:
  - dan
  - atau
  - serta

indefinite:
  - seorang
  - setiap
  - kaum
  - umat
  - sesama
  - para

subject:
  - tentang
  - hukum

namesake:
  - QS
  - nabi
  - ummu
  - ummi
  - universitas
  - pesantren

shelf:
  - kitab-kitab
  - buku-buku

discipline:
  - fikih
  - ushul

school:
  - madzhab
  - mazhab
  - madzab

students-of:
  - murid
  - murid-murid
  - murid dari

teachers-of:
  - guru
  - guru-guru
  - guru dari

derived-from:
  - syarah-syarah

exclude:
  - selain
  - kecuali
hereafter:
  - selanjutnya disebut
  - selanjutnya disingkat
formula:
  - muttafaq alaih = الصحيحان
  - muttafaq alaihi = الصحيحان
  - muttafaqun alaih = الصحيحان
  - muttafaqun alaihi = الصحيحان
