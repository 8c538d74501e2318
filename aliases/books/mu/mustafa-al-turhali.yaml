- id: al-badr-al-munir-fi-ahadith-al-bashir-al-nadhir-mustafa-al-turhali
  name:
    ar: البدر المنير في أحاديث البشير النذير لمصطفى الطورحالي
    en: al-Badr al-Munir fi Ahadith al-Bashir al-Nadhir li-Mustafa al-Turhali
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 12/286
      for:
        - name
        - author
    - work: hadiyya
      at: 2/453
      for:
        - name
        - author
  review:
    status: model-labelled

- id: murshid-al-salikin-mustafa-al-turhali
  name:
    ar: مرشد السالكين لمصطفى الطورحالي
    en: Murshid al-Salikin li-Mustafa al-Turhali
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 12/286
      for:
        - name
        - author
    - work: hadiyya
      at: 2/453
      for:
        - name
        - author
  review:
    status: model-labelled
