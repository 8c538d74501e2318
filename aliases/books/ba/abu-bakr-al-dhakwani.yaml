- id: al-amali-li-al-dhakwani
  name:
    ar: الأمالي للذكواني
    en: al-Amali li-l-Dhakwani
    translit: al-Amālī lil-Dhakwānī
  genres:
    - hadith-collections
  prominence: 1
  ids:
    openiti: 0419IbnCaliHamadani.Amali
  sources:
    - work: openiti
      at: 0419IbnCaliHamadani.Amali
      for:
        - name
        - author
  review:
    status: model-labelled
