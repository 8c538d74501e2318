- id: al-badr-al-munir
  name:
    ar: البدر المنير في تخريج الأحاديث والآثار الواقعة في الشرح الكبير
    en: al-Badr al-Munir
  genres:
    - takhrij
  prominence: 3
  aliases:
    short-title:
      - البدر المنير
  editions:
    - shamela: 5922
  relations:
    study-of:
      - fath-al-aziz
  review:
    status: model-labelled

- id: al-tawdih-ibn-al-mulaqqin
  name:
    ar: التوضيح لشرح الجامع الصحيح
    en: al-Tawdih li-Sharh al-Jami al-Sahih
  genres:
    - hadith-commentary
  prominence: 3
  editions:
    - shamela: 13252
  relations:
    commentary-on:
      - sahih-al-bukhari
  review:
    status: model-labelled

- id: al-ilam-bi-fawaid-umdat-al-ahkam
  name:
    ar: الإعلام بفوائد عمدة الأحكام
    en: al-I'lam bi-Fawa'id Umdat al-Ahkam
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 13769
  relations:
    commentary-on:
      - umdat-al-ahkam
  review:
    status: model-labelled

- id: tabaqat-al-awliya
  name:
    ar: طبقات الأولياء
    en: Tabaqat al-Awliya
  genres:
    - biography
    - sufism
  prominence: 2
  editions:
    - shamela: 1347
  review:
    status: model-labelled

- id: al-ashbah-wa-al-nazair-ibn-al-mulaqqin
  name:
    ar: الأشباه والنظائر
    en: al-Ashbah wa al-Naza'ir
  genres:
    - legal-maxims
  prominence: 1
  editions:
    - shamela: 18192
  review:
    status: model-labelled
