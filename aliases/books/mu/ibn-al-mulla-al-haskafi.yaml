- id: al-rawda-al-wardiyya
  name:
    ar: الروضة الوردية في الرحلة الرومية
    en: al-Rawda al-Wardiyya fi al-Rihla al-Rumiyya
    translit: al-Rawḍah al-wardīyah fī al-riḥlah al-Rūmīyah
  genres:
    - geography
  prominence: 2
  sources:
    - work: kashf
      at: 1/933
      for:
        - name
        - author
    - work: hadiyya
      at: 1/151
      for:
        - name
        - author
    - work: kahhala
      at: 2/133
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shakwa-al-dam-al-muhraq
  name:
    ar: شكوى الدمع المهراق من سهام قسي الفراق
    en: Shakwa al-Dam al-Muhraq min Siham Qisiy al-Firaq
    translit: Shakwá al-damʻ al-muhrāq min sihām qisīy al-firāq
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/1059
      for:
        - name
        - author
    - work: hadiyya
      at: 1/151
      for:
        - author
  review:
    status: model-labelled

- id: uqud-al-juman-fi-wasf-nubdha-min-al-ghilman
  name:
    ar: عقود الجمان في وصف نبذة من الغلمان
    en: Uqud al-Juman fi Wasf Nubdha min al-Ghilman
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/151
      for:
        - name
        - author
    - work: kashf
      at: 2/1155
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muntaha-amal-al-arib
  name:
    ar: منتهى أمل الأريب من الكلام على مغني اللبيب
    en: Muntaha Amal al-Arib min al-Kalam ala Mughni al-Labib
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - mughni-al-labib
  sources:
    - work: hadiyya
      at: 1/151
      for:
        - author
    - work: idah
      at: 2/571
      for:
        - author
  review:
    status: model-labelled
