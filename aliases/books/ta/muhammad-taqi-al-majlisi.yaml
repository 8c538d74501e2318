- id: rawdat-al-muttaqin
  name:
    ar: روضة المتقين
    en: Rawdat al-Muttaqin
  genres:
    - hadith-commentary
  prominence: 2
  relations:
    commentary-on:
      - man-la-yahduruhu-al-faqih
  review:
    status: model-labelled
