- id: jawidannama-afdal-al-din-al-kashani
  name:
    ar: جاودان نامه
    en: Jawidannama
  language: fa
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/128
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rubaiyyat-li-afdal-al-din-al-kashani
  name:
    ar: رباعيات لأفضل الدين الكاشاني
    en: Ruba'iyyat li-Afdal al-Din al-Kashani
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_21279
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: rah-anjam-namah
  name:
    ar: ره أنجام نامه
    en: Rah Anjam Namah
    translit: Rah anjām nāmah
  language: fa
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: kashf
      at: 1/934
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 2/128
      for:
        - author
        - language
      says:
        name: ره انجام
    - work: tdv
      at: efdaluddin-i-kasani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: madarij-al-kamal-afdal-al-din-al-kashani
  name:
    ar: مدارج الكمال
    en: Madarij al-Kamal
  language: fa
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/128
      for:
        - name
        - author
    - work: fihrist
      at: work_1540
      for:
        - name
        - author
    - work: kashf
      at: 2/1640
      for:
        - name
        - author
    - work: tdv
      at: efdaluddin-i-kasani
      for:
        - name
        - author
  review:
    status: model-labelled
