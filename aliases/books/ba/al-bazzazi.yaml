- id: al-fatawa-al-bazzaziyya
  name:
    ar: الفتاوى البزازية
    en: al-Fatawa al-Bazzaziyya
    translit: al-Fatāwá al-Bazzāzīyah
  genres:
    - hanafi-fiqh
    - fatwas
  prominence: 3
  aliases:
    short-title:
      - البزازية
    popular-name:
      - الجامع الوجيز
  sources:
    - work: kahhala
      at: 11/223
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manaqib-al-imam-al-azam-abi-hanifa-li-al-bazzazi
  name:
    ar: مناقب الإمام الأعظم أبي حنيفة للبزازي
    en: Manaqib al-Imam al-A'zam Abi Hanifa li-l-Bazzazi
  genres:
    - biography
  prominence: 2
  aliases:
    popular-name:
      - مناقب الكردري
  sources:
    - work: hadiyya
      at: 2/185
      for:
        - author
      says:
        name: مناقب الامام أبي حنيفة
    - work: tdv
      at: bezzazi
      for:
        - name
        - author
  review:
    status: model-labelled
