- id: manaqib-al-imam-al-shafii-li-abi-al-husayn-al-razi
  name:
    ar: مناقب الإمام الشافعي لأبي الحسين الرازي
    en: Manaqib al-Imam al-Shafi'i li-Abi al-Husayn al-Razi
    translit: Manāqib al-Imām al-Shāfiʻī li-Abī al-Ḥusayn al-Rāzī
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/43
      for:
        - name
        - author
  review:
    status: model-labelled
