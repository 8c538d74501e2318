- id: al-zuhd-abu-hatim
  name:
    ar: الزهد
    en: al-Zuhd
  genres:
    - piety
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 3525
      editor: منذر سليم محمود الدومي
      publisher: دار أطلس
      place: الرياض
      year: 1421/2000
  ids:
    openiti: 0277AbuHatimRazi.Zuhd
  sources:
    - work: shamela
      at: "3525"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabaqat-al-tabiin-li-abi-hatim-al-razi
  name:
    ar: طبقات التابعين لأبي حاتم الرازي
    en: Tabaqat al-Tabi'in li-Abi Hatim al-Razi
    translit: Ṭabaqāt al-tābiʻīn li-Abī Ḥātim al-Rāzī
  genres:
    - biography
  prominence: 2
  sources:
    - work: kahhala
      at: 9/35
      for:
        - name
        - author
    - work: tdv
      at: ebu-hatim-er-razi-muhammed-b-idris
      for:
        - name
        - author
  review:
    status: model-labelled
