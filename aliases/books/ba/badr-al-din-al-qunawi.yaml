- id: ikhtisar-al-ahkam-al-sultaniyya-badr-al-din-al-qunawi
  name:
    ar: اختصار الأحكام السلطانية لبدر الدين القونوي
    en: Ikhtisar al-Ahkam al-Sultaniyya li-Badr al-Din al-Qunawi
  genres:
    - governance
  prominence: 1
  relations:
    abridgement-of:
      - al-ahkam-al-sultaniyya-al-mawardi
  sources:
    - work: kahhala
      at: 3/249
      for:
        - name
        - author
  review:
    status: model-labelled
