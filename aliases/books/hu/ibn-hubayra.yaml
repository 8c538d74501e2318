- id: al-ifsah-an-maani-al-sihah
  name:
    ar: الإفصاح عن معاني الصحاح
    en: al-Ifsah an Ma'ani al-Sihah
    translit: al-Ifṣāḥ ʻan maʻānī al-ṣiḥāḥ
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - الإفصاح
  editions:
    - shamela: 13572
  relations:
    commentary-on:
      - al-jam-bayn-al-sahihayn-al-humaydi
  ids:
    openiti: 0560WazirIbnHubayraShaybani.Ifsah
  review:
    status: model-labelled

- id: ikhtilaf-al-aimma-al-ulama
  name:
    ar: اختلاف الأئمة العلماء
    en: Ikhtilaf al-A'imma al-Ulama
  genres:
    - general-fiqh
  prominence: 2
  editions:
    - shamela: 6228
      editor: السيد يوسف أحمد
      publisher: دار الكتب العلمية
  relations:
    part-of:
      - al-ifsah-an-maani-al-sihah
  ids:
    openiti: 0560WazirIbnHubayraShaybani.IkhtilafAimma
  review:
    status: model-labelled
