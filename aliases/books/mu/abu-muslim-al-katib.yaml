- id: al-amali-li-abi-muslim-al-katib
  name:
    ar: الأمالي لأبي مسلم الكاتب
    en: al-Amali li-Abi Muslim al-Katib
    translit: al-Amālī li-Abī Muslim al-Kātib
  genres:
    - hadith-collections
  prominence: 1
  ids:
    openiti: 0399AbuMuslimBaghdadi.Amali
  sources:
    - work: openiti
      at: 0399AbuMuslimBaghdadi.Amali
      for:
        - name
        - author
  review:
    status: model-labelled
