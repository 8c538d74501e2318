- id: usul-al-din-jamal-al-din-al-ghaznawi
  name:
    ar: أصول الدين
    en: Usul al-Din
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 6371
      editor: عمر وفيق الداعوق
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1419/1998
  ids:
    openiti: 0593IbnMuhammadJamalDinGhaznawi.UsulDin
  sources:
    - work: openiti
      at: 0593IbnMuhammadJamalDinGhaznawi.UsulDin
      for:
        - author
    - work: shamela
      at: "6371"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqaddima-al-ghaznawiyya
  name:
    ar: المقدمة الغزنوية
    en: al-Muqaddima al-Ghaznawiyya
    translit: al-Muqaddimah al-Ghaznawīyah
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/89
      for:
        - name
        - author
    - work: kahhala
      at: 2/156
      for:
        - name
        - author
    - work: tdv
      at: gaznevi-ahmed-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawdat-al-mutakallimin
  name:
    ar: روضة المتكلمين
    en: Rawdat al-Mutakallimin
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 2/156
      for:
        - name
        - author
    - work: kashf
      at: 1/932
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hawi-al-qudsi
  name:
    ar: الحاوي القدسي
    en: al-Hawi al-Qudsi
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/89
      for:
        - name
        - author
    - work: kashf
      at: 1/627
      for:
        - name
        - author
  review:
    status: model-labelled
