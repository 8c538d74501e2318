- id: al-muhit-fi-al-lugha
  name:
    ar: المحيط في اللغة
    en: al-Muhit fi al-Lugha
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 83
  ids:
    openiti: 0385SahibIbnCabbadTalqani.MuhitFiLugha
  review:
    status: model-labelled

- id: al-amthal-al-saira-min-shir-al-mutanabbi
  name:
    ar: الأمثال السائرة من شعر المتنبي
    en: al-Amthal al-Sa'ira min Shi'r al-Mutanabbi
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 37460
      editor: محمد حسن آل ياسين
      publisher: مكتبة النهضة
  relations:
    selection-from:
      - diwan-al-mutanabbi
  ids:
    openiti: 0385SahibIbnCabbadTalqani.AmthalSaira
  review:
    status: model-labelled

- id: al-ruznamaja-al-sahib-ibn-abbad
  name:
    ar: الروزنامجة
    en: al-Ruznamaja
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 37461
      editor: محمد حسن آل ياسين
      publisher: مكتبة النهضة
  ids:
    openiti: 0385SahibIbnCabbadTalqani.Ruznamaja
  review:
    status: model-labelled

- id: al-kashf-an-masawi-shir-al-mutanabbi
  name:
    ar: الكشف عن مساوي شعر المتنبي
    en: al-Kashf an Masawi Shi'r al-Mutanabbi
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 37056
      editor: محمد حسن آل ياسين
      publisher: مكتبة النهضة
  relations:
    study-of:
      - diwan-al-mutanabbi
  review:
    status: model-labelled
