- id: al-ghunya-fi-al-fatawa
  name:
    ar: الغنية في الفتاوى
    en: al-Ghunya fi al-Fatawa
    translit: al-Ghunyah fī al-fatāwá
  genres:
    - hanafi-fiqh
    - fatwas
  prominence: 2
  sources:
    - work: tdv
      at: konevi-cemaleddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muntakhab-min-waqfay-hilal-wa-al-khassaf
  name:
    ar: المنتخب من وقفي هلال والخصاف
    en: al-Muntakhab min Waqfay Hilal wa-l-Khassaf
    translit: al-Muntakhab min Waqfay Hilāl wa-al-Khaṣṣāf
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: tdv
      at: konevi-cemaleddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ijaz-fi-al-itirad-ala-al-adilla-al-shariyya
  name:
    ar: الإعجاز في الاعتراض على الأدلة الشرعية
    en: al-I'jaz fi al-I'tirad ala al-Adilla al-Shar'iyya
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 12/149
      for:
        - name
        - author
    - work: kashf
      at: 1/121
      for:
        - name
        - author
    - work: tdv
      at: konevi-cemaleddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mutamad-fi-ahadith-al-musnad
  name:
    ar: المعتمد في أحاديث المسند
    en: al-Mu'tamad fi Ahadith al-Musnad
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 12/149
      for:
        - name
        - author
    - work: kashf
      at: 2/1732
      for:
        - name
        - author
    - work: tdv
      at: konevi-cemaleddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mashriq-al-anwar-fi-mushkil-al-athar
  name:
    ar: مشرق الأنوار في مشكل الآثار
    en: Mashriq al-Anwar fi Mushkil al-Athar
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: kashf
      at: 2/1692
      for:
        - name
        - author
    - work: tdv
      at: konevi-cemaleddin
      for:
        - name
        - author
  review:
    status: model-labelled
