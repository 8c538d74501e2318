- id: al-amali-li-abi-al-hasan-ibn-al-qazwini
  name:
    ar: الأمالي لأبي الحسن ابن القزويني
    en: al-Amali li-Abi al-Hasan Ibn al-Qazwini
    translit: al-Amālī li-Abī al-Ḥasan Ibn al-Qazwīnī
  genres:
    - hadith-collections
  prominence: 1
  ids:
    openiti: 0442AbuHasanQazwini.Amali
  sources:
    - work: openiti
      at: 0442AbuHasanQazwini.Amali
      for:
        - name
        - author
  review:
    status: model-labelled
