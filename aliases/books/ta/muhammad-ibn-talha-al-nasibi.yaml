- id: al-iqd-al-farid-li-al-malik-al-said
  name:
    ar: العقد الفريد للملك السعيد
    en: al-Iqd al-Farid li-l-Malik al-Sa'id
    translit: al-ʻIqd al-farīd lil-Malik al-Saʻīd
  genres:
    - governance
  prominence: 2
  sources:
    - work: kashf
      at: 2/1152
      for:
        - name
        - author
    - work: hadiyya
      at: 2/125
      for:
        - name
        - author
    - work: kahhala
      at: 10/104
      for:
        - name
        - author
    - work: tdv
      at: ebu-salim-en-nasibi
      for:
        - name
        - author
    - work: fihrist
      at: work_3383
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-munazzam
  name:
    ar: الدر المنظم في السر الأعظم
    en: al-Durr al-Munazzam fi al-Sirr al-A'zam
    translit: al-Durr al-munaẓẓam fī al-sirr al-aʻẓam
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/734
      for:
        - name
        - author
    - work: hadiyya
      at: 2/125
      for:
        - author
      says:
        name: الدر المنظم في الاسم الأعظم
    - work: kahhala
      at: 10/104
      for:
        - name
        - author
    - work: fihrist
      at: work_1274
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nafais-al-anasir
  name:
    ar: نفائس العناصر لمجالس الملك الناصر
    en: Nafa'is al-Anasir li-Majalis al-Malik al-Nasir
    translit: Nafāʼis al-ʻanāṣir li-majālis al-Malik al-Nāṣir
  genres:
    - governance
  prominence: 2
  sources:
    - work: kashf
      at: 2/1965
      for:
        - name
        - author
    - work: hadiyya
      at: 2/125
      for:
        - name
        - author
    - work: kahhala
      at: 10/104
      for:
        - name
        - author
    - work: tdv
      at: ebu-salim-en-nasibi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahsil-al-maram-fi-tafdil-al-salat-ala-al-siyam
  name:
    ar: تحصيل المرام في تفضيل الصلاة على الصيام
    en: Tahsil al-Maram fi Tafdil al-Salat ala al-Siyam
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 10/104
      for:
        - name
        - author
    - work: hadiyya
      at: 2/125
      for:
        - name
        - author
    - work: kashf
      at: 1/360
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zubdat-al-maqal-fi-fadail-al-ashab-wa-l-al
  name:
    ar: زبدة المقال في فضائل الأصحاب والآل
    en: Zubdat al-Maqal fi Fada'il al-Ashab wa-l-Al
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/125
      for:
        - name
        - author
    - work: tdv
      at: ebu-salim-en-nasibi
      for:
        - name
        - author
  review:
    status: model-labelled
