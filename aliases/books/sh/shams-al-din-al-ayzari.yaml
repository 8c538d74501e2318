- id: tahdhib-al-akhlaq
  name:
    ar: تهذيب الأخلاق بذكر مسائل الخلاف والاتفاق
    en: Tahdhib al-Akhlaq bi-Dhikr Masa'il al-Khilaf wa-l-Ittifaq
    translit: Tahdhīb al-akhlāq bi-dhikr masāʼil al-khilāf wa-al-ittifāq
  genres:
    - general-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 1/514
      for:
        - name
        - author
    - work: hadiyya
      at: 2/178
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gharaib-al-siyar-wa-raghaib-al-fikar
  name:
    ar: غرائب السير ورغائب الفكر
    en: Ghara'ib al-Siyar wa-Ragha'ib al-Fikar
    translit: Gharāʼib al-siyar wa-raghāʼib al-fikar
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kashf
      at: 2/1195
      for:
        - name
        - author
    - work: hadiyya
      at: 2/178
      for:
        - name
        - author
    - work: kahhala
      at: 11/191
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kawkab-al-mushriq-fi-al-mantiq
  name:
    ar: الكوكب المشرق في المنطق
    en: al-Kawkab al-Mushriq fi al-Mantiq
  genres:
    - logic
  prominence: 1
  sources:
    - work: kahhala
      at: 11/191
      for:
        - name
        - author
    - work: hadiyya
      at: 2/178
      for:
        - name
        - author
    - work: kashf
      at: 2/1523
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhlaq-al-akhyar-fi-muhimmat-al-adhkar
  name:
    ar: أخلاق الأخيار في مهمات الأذكار
    en: Akhlaq al-Akhyar fi Muhimmat al-Adhkar
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/178
      for:
        - name
        - author
    - work: kashf
      at: 1/36
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asna-al-maqasid-fi-tahrir-al-qawaid
  name:
    ar: أسنى المقاصد في تحرير القواعد
    en: Asna al-Maqasid fi Tahrir al-Qawa'id
  genres:
    - legal-maxims
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/178
      for:
        - name
        - author
    - work: kashf
      at: 1/90
      for:
        - name
        - author
  review:
    status: model-labelled

- id: salsal-al-darab-fi-kalam-al-arab
  name:
    ar: سلسال الضرب في كلام العرب
    en: Salsal al-Darab fi Kalam al-Arab
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/178
      for:
        - name
        - author
    - work: kashf
      at: 2/996
      for:
        - name
        - author
  review:
    status: model-labelled

- id: wasail-al-insaf-fi-ilm-al-khilaf
  name:
    ar: وسائل الإنصاف في علم الخلاف
    en: Wasa'il al-Insaf fi Ilm al-Khilaf
  genres:
    - fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/178
      for:
        - author
    - work: kashf
      at: 2/2007
      for:
        - author
  review:
    status: model-labelled

- id: misbah-al-zaman-fi-al-maani-wa-l-bayan
  name:
    ar: مصباح الزمان في المعاني والبيان
    en: Misbah al-Zaman fi al-Ma'ani wa-l-Bayan
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: kahhala
      at: 11/191
      for:
        - name
        - author
    - work: hadiyya
      at: 2/178
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-zahir-ala-fiqh-al-sharh-al-kabir
  name:
    ar: الظهير على فقه الشرح الكبير
    en: al-Zahir ala Fiqh al-Sharh al-Kabir
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/178
      for:
        - author
      says:
        name: الظهير في فقه الشرح الكبير
    - work: kahhala
      at: 11/276
      for:
        - name
        - author
  review:
    status: model-labelled
