- id: qiladat-al-nahr-fi-gharaib-al-barr-wa-al-bahr
  name:
    ar: قلادة النحر في غرائب البر والبحر
    en: Qiladat al-Nahr fi Ghara'ib al-Barr wa-l-Bahr
    translit: Qilādat al-naḥr fī gharāʼib al-barr wa-al-baḥr
  genres:
    - geography
  prominence: 1
  sources:
    - work: idah
      at: 2/237
      for:
        - name
        - author
    - work: kahhala
      at: 4/242
      for:
        - name
        - author
  review:
    status: model-labelled
