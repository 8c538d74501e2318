- id: qiladat-al-nahr
  name:
    ar: قلادة النحر في وفيات أعيان الدهر
    en: Qiladat al-Nahr
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 29560
  ids:
    openiti: 0947BamakhramaHimyari.QiladatNahr
  review:
    status: model-labelled
