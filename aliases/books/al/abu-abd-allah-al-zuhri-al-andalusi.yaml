- id: al-bayan-wa-al-tabyin-fi-ansab-al-muhaddithin
  name:
    ar: البيان والتبيين في أنساب المحدثين
    en: al-Bayan wa-l-Tabyin fi Ansab al-Muhaddithin
    translit: al-Bayān wa-al-tabyīn fī ansāb al-muḥaddithīn
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: kashf
      at: 1/262
      for:
        - name
        - author
    - work: hadiyya
      at: 2/110
      for:
        - author
      says:
        name: البيان والتبيين في أسماء المحدثين
    - work: kahhala
      at: 8/265
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bayan-fima-ubhima
  name:
    ar: البيان فيما أبهم من الأسماء في القرآن
    en: al-Bayan fima Ubhima min al-Asma fi al-Qur'an
    translit: al-Bayān fīmā ubhima min al-asmāʼ fī al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kashf
      at: 1/263
      for:
        - name
        - author
    - work: hadiyya
      at: 2/110
      for:
        - name
        - author
    - work: kahhala
      at: 10/47
      for:
        - name
        - author
  review:
    status: model-labelled

- id: aqsam-al-balagha-wa-ahkam-al-sinaa
  name:
    ar: أقسام البلاغة وأحكام الصناعة
    en: Aqsam al-Balagha wa-Ahkam al-Sina'a
    translit: Aqsām al-balāghah wa-aḥkām al-ṣināʻah
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: kashf
      at: 1/136
      for:
        - author
      says:
        name: أقسام البلاغة وأحكام الفصاحة
    - work: hadiyya
      at: 2/110
      for:
        - author
      says:
        name: أقسام البلاغة واحكام الفصاحة
    - work: kahhala
      at: 8/265
      for:
        - name
        - author
  review:
    status: model-labelled
