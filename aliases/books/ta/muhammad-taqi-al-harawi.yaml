- id: nihayat-al-amal-fi-kayfiyyat-al-ruju-ila-ilm-al-rijal
  name:
    ar: نهاية الآمال في كيفية الرجوع إلى علم الرجال
    en: Nihayat al-Amal fi Kayfiyyat al-Ruju ila Ilm al-Rijal
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 9/128
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khulasat-al-bayan-fi-tafsir-mushkilat-al-quran
  name:
    ar: خلاصة البيان في تفسير مشكلات القرآن
    en: Khulasat al-Bayan fi Tafsir Mushkilat al-Qur'an
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 9/128
      for:
        - name
        - author
  review:
    status: model-labelled
