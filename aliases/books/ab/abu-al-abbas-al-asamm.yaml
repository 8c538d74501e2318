- id: majmu-fihi-musannafat-abi-al-abbas-al-asamm
  name:
    ar: مجموع فيه مصنفات أبي العباس الأصم وإسماعيل الصفار
    en: Majmu fihi Musannafat Abi al-Abbas al-Asamm
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 38194
      editor: نبيل سعد الدين جرار
      publisher: دار البشائر الإسلامية
      year: 1425/2004
  ids:
    openiti: 0346AsammNaysaburi.Majmuc
  sources:
    - work: openiti
      at: 0346AsammNaysaburi.Majmuc
      for:
        - author
    - work: shamela
      at: "38194"
      for:
        - name
        - author
  review:
    status: model-labelled
