- id: al-istighatha-li-abi-al-qasim-al-kufi
  name:
    ar: الاستغاثة لأبي القاسم الكوفي
    en: al-Istighatha li-Abi al-Qasim al-Kufi
    translit: al-Istighāthah li-Abī al-Qāsim al-Kūfī
  genres:
    - creed
  prominence: 1
  ids:
    openiti: 0352IbnAhmadKufi.Istighatha
  sources:
    - work: openiti
      at: 0352IbnAhmadKufi.Istighatha
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tathbit-nubuwwat-al-anbiya-abu-al-qasim-al-kufi
  name:
    ar: تثبيت نبوة الأنبياء لأبي القاسم الكوفي
    en: Tathbit Nubuwwat al-Anbiya li-Abi al-Qasim al-Kufi
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 7/24
      for:
        - author
      says:
        name: تثبيت نبوة الأبناء
    - work: hadiyya
      at: 1/680
      for:
        - name
        - author
  review:
    status: model-labelled
