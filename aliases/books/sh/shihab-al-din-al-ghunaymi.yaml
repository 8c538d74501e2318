- id: ibtihaj-al-sudur
  name:
    ar: ابتهاج الصدور في بيان كيفية الإضافة والتثنية والجمع للمنقوص والممدود والمقصور
    en: Ibtihaj al-Sudur fi Bayan Kayfiyyat al-Idafa wa-l-Tathniya wa-l-Jam li-l-Manqus wa-l-Mamdud wa-l-Maqsur
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 2/132
      for:
        - name
        - author
    - work: hadiyya
      at: 1/158
      for:
        - name
        - author
    - work: idah
      at: 1/9
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-al-ikhwan
  name:
    ar: إرشاد الإخوان إلى الفرق بين القدم بالذات والقدم بالزمان
    en: Irshad al-Ikhwan ila al-Farq bayna al-Qidam bi-l-Dhat wa-l-Qidam bi-l-Zaman
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/158
      for:
        - name
        - author
    - work: kashf
      at: 1/64
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shadhra-al-latifa
  name:
    ar: الشذرة اللطيفة في شرح جملة من مناقب الإمام أبي حنيفة
    en: al-Shadhra al-Latifa fi Sharh Jumla min Manaqib al-Imam Abi Hanifa
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/158
      for:
        - name
        - author
    - work: kashf
      at: 2/1028
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-al-tullab-ila-lafz-lubab-al-irab
  name:
    ar: إرشاد الطلاب إلى لفظ لباب الإعراب
    en: Irshad al-Tullab ila Lafz Lubab al-I'rab
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/158
      for:
        - name
        - author
    - work: idah
      at: 1/61
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tasdid-fi-bayan-al-tawhid
  name:
    ar: التسديد في بيان التوحيد
    en: al-Tasdid fi Bayan al-Tawhid
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/158
      for:
        - name
        - author
    - work: kashf
      at: 1/403
      for:
        - name
        - author
  review:
    status: model-labelled
