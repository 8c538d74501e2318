- id: iqaz-al-wasnan
  name:
    ar: إيقاظ الوسنان
    en: Iqaz al-Wasnan
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/400
      for:
        - name
        - author
    - work: kahhala
      at: 11/14
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shumus-al-shariqa
  name:
    ar: الشموس الشارقة
    en: al-Shumus al-Shariqa
    translit: al-Shumūs al-shāriqah
  genres:
    - bibliography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/401
      for:
        - name
        - author
    - work: tdv
      at: senusi-muhammed-b-ali
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bughyat-al-maqasid
  name:
    ar: بغية المقاصد في خلاصة المراصد
    en: Bughyat al-Maqasid fi Khulasat al-Marasid
    translit: Bughyat al-maqāṣid fī khulāṣat al-marāṣid
  genres:
    - general-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/401
      for:
        - name
        - author
    - work: tdv
      at: senusi-muhammed-b-ali
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-salsabil-al-main
  name:
    ar: السلسبيل المعين في الطرائق الأربعين
    en: al-Salsabil al-Ma'in fi al-Tara'iq al-Arba'in
    translit: al-Salsabīl al-maʻīn fī al-ṭarāʼiq al-arbaʻīn
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/401
      for:
        - name
        - author
    - work: tdv
      at: senusi-muhammed-b-ali
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kawakib-al-durriyya-fi-awail-al-kutub-al-athariyya
  name:
    ar: الكواكب الدرية في أوائل الكتب الأثرية
    en: al-Kawakib al-Durriyya fi Awa'il al-Kutub al-Athariyya
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 11/14
      for:
        - name
        - author
    - work: hadiyya
      at: 2/401
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-budur-al-safira-fi-awali-al-asanid-al-fakhira
  name:
    ar: البدور السافرة في عوالي الأسانيد الفاخرة
    en: al-Budur al-Safira fi Awali al-Asanid al-Fakhira
  genres:
    - bibliography
  prominence: 1
  sources:
    - work: kahhala
      at: 11/14
      for:
        - name
        - author
  review:
    status: model-labelled
