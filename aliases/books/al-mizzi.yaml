- id: tahdhib-al-kamal
  name:
    ar: تهذيب الكمال في أسماء الرجال
    en: Tahdhib al-Kamal
  genres:
    - biography
  prominence: 4
  aliases:
    short-title:
      - تهذيب الكمال
  editions:
    - shamela: 3722
  note: A much enlarged reworking of Abd al-Ghani al-Maqdisi's al-Kamal fi Asma al-Rijal.
  review:
    status: model-labelled

- id: tuhfat-al-ashraf
  name:
    ar: تحفة الأشراف بمعرفة الأطراف
    en: Tuhfat al-Ashraf
  genres:
    - takhrij
  prominence: 3
  aliases:
    short-title:
      - تحفة الأشراف
  editions:
    - shamela: 11385
  review:
    status: model-labelled
