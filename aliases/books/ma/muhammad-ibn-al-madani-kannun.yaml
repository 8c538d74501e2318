- id: al-durar-al-maknuna
  name:
    ar: الدرر المكنونة في النسبة الشريفة المصونة
    en: al-Durar al-Maknuna fi al-Nisba al-Sharifa al-Masuna
    translit: al-Durar al-maknūnah fī al-nisbah al-sharīfah al-maṣūnah
  genres:
    - genealogy
  prominence: 2
  sources:
    - work: kahhala
      at: 12/10
      for:
        - name
        - author
    - work: tdv
      at: kennun-muhammed-b-medeni
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikhtisar-al-rahuni
  name:
    ar: اختصار الرهوني على الزرقاني
    en: Ikhtisar al-Rahuni ala al-Zurqani
    translit: Ikhtiṣār al-Rahūnī ʻalá al-Zurqānī
  genres:
    - maliki-fiqh
  prominence: 2
  relations:
    abridgement-of:
      - awdah-al-masalik-wa-ashal-al-maraqi
  sources:
    - work: tdv
      at: kennun-muhammed-b-medeni
      for:
        - name
        - author
  review:
    status: model-labelled
