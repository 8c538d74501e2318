- id: diwan-safi-al-din-al-hilli
  name:
    ar: ديوان صفي الدين الحلي
    en: Diwan Safi al-Din al-Hilli
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/582
      for:
        - author
  review:
    status: model-labelled

- id: durar-al-nuhur
  name:
    ar: درر النحور في مدائح الملك المنصور
    en: Durar al-Nuhur fi Mada'ih al-Malik al-Mansur
    translit: Durar al-nuḥūr fī madāʼiḥ al-Malik al-Manṣūr
  genres:
    - poetry
  prominence: 2
  aliases:
    popular-name:
      - الأرتقيات
  sources:
    - work: kashf
      at: 1/746
      for:
        - author
    - work: hadiyya
      at: 1/582
      for:
        - name
        - author
    - work: kahhala
      at: 5/247
      for:
        - author
    - work: tdv
      at: hilli-safiyyuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-nafis-fi-ajnas-al-tajnis
  name:
    ar: الدر النفيس في أجناس التجنيس
    en: al-Durr al-Nafis fi Ajnas al-Tajnis
    translit: al-Durr al-nafīs fī ajnās al-tajnīs
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: kashf
      at: 1/736
      for:
        - name
        - author
    - work: hadiyya
      at: 1/582
      for:
        - author
      says:
        name: الدر النفيس في أقسام التجنيس
    - work: kahhala
      at: 5/247
      for:
        - name
        - author
    - work: tdv
      at: hilli-safiyyuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-atil-al-hali-wa-al-murakhkhas-al-ghali
  name:
    ar: العاطل الحالي والمرخص الغالي
    en: al-Atil al-Hali wa-l-Murakhkhas al-Ghali
    translit: al-ʻĀṭil al-ḥālī wa-al-murakhkhaṣ al-ghālī
  genres:
    - prosody
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: hilli-safiyyuddin
      for:
        - name
        - author
    - work: fihrist
      at: work_11153
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mathalith-wa-al-mathani
  name:
    ar: المثالث والمثاني في المعالي والمعاني
    en: al-Mathalith wa-l-Mathani fi al-Ma'ali wa-l-Ma'ani
    translit: al-Mathālith wa-al-mathānī fī al-maʻālī wa-al-maʻānī
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kahhala
      at: 5/247
      for:
        - name
        - author
    - work: tdv
      at: hilli-safiyyuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kafiya-al-badiiyya
  name:
    ar: الكافية البديعية
    en: al-Kafiya al-Badi'iyya
    translit: al-Kāfiyah al-badīʻīyah
  genres:
    - rhetoric
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1369
      for:
        - name
        - author
    - work: hadiyya
      at: 1/582
      for:
        - name
        - author
    - work: kahhala
      at: 5/247
      for:
        - name
        - author
  review:
    status: model-labelled
