- id: al-faraj-bada-al-shidda-li-abi-al-husayn-al-azdi-al-qadi
  name:
    ar: الفرج بعد الشدة لأبي الحسين الأزدي القاضي
    en: al-Faraj Ba'da al-Shidda li-Abi al-Husayn al-Azdi al-Qadi
    translit: al-Faraj baʻda al-shiddah li-Abī al-Ḥusayn al-Azdī al-Qāḍī
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/781
      for:
        - name
        - author
    - work: kahhala
      at: 7/319
      for:
        - name
        - author
  review:
    status: model-labelled
