- id: umdat-al-ahkam
  name:
    ar: عمدة الأحكام
    en: Umdat al-Ahkam
  genres:
    - hadith-collections
  prominence: 4
  aliases:
    full-title:
      - عمدة الأحكام من كلام خير الأنام
    popular-name:
      - عمدة الأحكام الصغرى
  editions:
    - shamela: 538
      editor: عبد المحسن القاسم
      canonical: true
      reason: Collated against manuscripts, and the fullest text among the rows.
    - shamela: 17103
      editor: سمير الزهيري
    - shamela: 6075
  review:
    status: model-labelled

- id: umdat-al-ahkam-al-kubra
  name:
    ar: عمدة الأحكام الكبرى
    en: Umdat al-Ahkam al-Kubra
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 11194
  review:
    status: model-labelled

- id: al-kamal-fi-asma-al-rijal
  name:
    ar: الكمال في أسماء الرجال
    en: al-Kamal fi Asma al-Rijal
  genres:
    - biography
  prominence: 3
  editions:
    - shamela: 90
  review:
    status: model-labelled

- id: al-iqtisad-fi-al-itiqad-al-maqdisi
  name:
    ar: الاقتصاد في الاعتقاد
    en: al-Iqtisad fi al-I'tiqad
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 7546
  review:
    status: model-labelled
