- id: manazil-al-ahbab-wa-manazih-al-albab-li-al-shihab-mahmud-al-halabi
  name:
    ar: منازل الأحباب ومنازه الألباب للشهاب محمود الحلبي
    en: Manazil al-Ahbab wa-Manazih al-Albab li-l-Shihab Mahmud al-Halabi
    translit: Manāzil al-aḥbāb wa-manāzih al-albāb lil-Shihāb Maḥmūd al-Ḥalabī
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/1827
      for:
        - name
        - author
    - work: hadiyya
      at: 2/407
      for:
        - author
    - work: kahhala
      at: 12/167
      for:
        - author
  review:
    status: model-labelled

- id: husn-al-tawassul
  name:
    ar: حسن التوسل في صناعة الترسل
    en: Husn al-Tawassul fi Sina'at al-Tarassul
    translit: Ḥusn al-tawassul fī ṣināʻat al-tarassul
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: kashf
      at: 1/666
      for:
        - name
        - author
    - work: hadiyya
      at: 2/407
      for:
        - name
        - author
    - work: kahhala
      at: 12/167
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahna-al-manaih-fi-asna-al-madaih
  name:
    ar: أهنى المنائح في أسنى المدائح
    en: Ahna al-Mana'ih fi Asna al-Mada'ih
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 12/167
      for:
        - name
        - author
    - work: kashf
      at: 1/203
      for:
        - author
      says:
        name: أهنى الفايح في أسنى المدائح
  review:
    status: model-labelled

- id: maqamat-al-ushshaq-al-shihab-mahmud-al-halabi
  name:
    ar: مقامة العشاق للشهاب محمود الحلبي
    en: Maqamat al-Ushshaq li-l-Shihab Mahmud al-Halabi
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 12/167
      for:
        - name
        - author
    - work: idah
      at: 2/539
      for:
        - name
        - author
  review:
    status: model-labelled
