name:
  - isim

title:
  - eser
  - eser adı
  - kitap
  - kitap adı
  - başlık

author:
  - yazar
  - müellif

died:
  - vefat
  - ölüm

born:
  - doğum
