- id: nur-al-ayn-fi-mashhad-al-husayn
  name:
    ar: نور العين في مشهد الحسين
    en: Nur al-Ayn fi Mashhad al-Husayn
    translit: Nūr al-ʻayn fī mashhad al-Ḥusayn
  attribution: disputed
  attribution_note: Its ascription to Abu Ishaq al-Isfarayini is doubted.
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/8
      for:
        - name
        - author
    - work: tdv
      at: isferayini-ebu-ishak
      for:
        - name
        - author
    - work: fihrist
      at: work_1779
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jami-fi-usul-al-din-wa-al-radd
  name:
    ar: الجامع في أصول الدين والرد على الملحدين
    en: al-Jami fi Usul al-Din wa-l-Radd ala al-Mulhidin
    translit: al-Jāmiʻ fī uṣūl al-dīn wa-al-radd ʻalá al-mulḥidīn
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/572
      for:
        - author
      says:
        name: الجامع المحلى في أصول الدين
    - work: hadiyya
      at: 1/8
      for:
        - author
    - work: kahhala
      at: 1/83
      for:
        - author
  review:
    status: model-labelled

- id: adab-al-jadal-abu-ishaq-al-isfarayini
  name:
    ar: أدب الجدل لأبي إسحاق الإسفراييني
    en: Adab al-Jadal li-Abi Ishaq al-Isfarayini
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/8
      for:
        - name
        - author
    - work: kashf
      at: 1/45
      for:
        - name
        - author
    - work: tdv
      at: isferayini-ebu-ishak
      for:
        - name
        - author
  review:
    status: model-labelled
