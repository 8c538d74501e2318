- id: qiladat-al-nahr
  name:
    ar: قلادة النحر في وفيات أعيان الدهر
    en: Qiladat al-Nahr
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 29560
      publisher: دار المنهاج
      place: جدة
      year: 1428/2008
      volumes: 6
  ids:
    openiti: 0947BamakhramaHimyari.QiladatNahr
  sources:
    - work: kahhala
      at: 5/45
      for:
        - author
  review:
    status: model-labelled
