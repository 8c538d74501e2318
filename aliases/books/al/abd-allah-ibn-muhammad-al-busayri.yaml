- id: abyat-mukhtara
  name:
    ar: أبيات مختارة تشتمل على عقيدة نصائح مواعظ وصايا حكم أمثال أدب
    en: Abyat Mukhtara
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 7473
      publisher: مطابع الحميضي
      year: 1422/2001
      volumes: 1
  review:
    status: model-labelled

- id: al-hajj-wa-al-umra-wa-al-ziyara
  name:
    ar: الحج والعمرة والزيارة
    en: al-Hajj wa-l-Umra wa-l-Ziyara
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 7606
      year: 1423
  review:
    status: model-labelled

- id: mujam-ahamm-musannafat-al-tarajim-al-matbua
  name:
    ar: معجم أهم مصنفات التراجم المطبوعة
    en: Mu'jam Ahamm Musannafat al-Tarajim al-Matbu'a
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 12886
      year: 1422
      volumes: 1
  review:
    status: model-labelled
