- id: tahdhib-al-ahkam
  name:
    ar: تهذيب الأحكام
    en: Tahdhib al-Ahkam
  genres:
    - hadith-collections
    - jafari-fiqh
  prominence: 4
  primary_hadith: true
  relations:
    commentary-on:
      - al-muqnia-al-mufid
  review:
    status: model-labelled

- id: al-istibsar-al-tusi
  name:
    ar: الاستبصار فيما اختلف من الأخبار
    en: al-Istibsar
  genres:
    - hadith-collections
    - jafari-fiqh
  prominence: 3
  primary_hadith: true
  aliases:
    short-title:
      - الاستبصار
  review:
    status: model-labelled

- id: al-tibyan-al-tusi
  name:
    ar: التبيان في تفسير القرآن
    en: al-Tibyan fi Tafsir al-Quran
  genres:
    - tafsir
  prominence: 3
  aliases:
    popular-name:
      - تفسير الطوسي
      - تفسير التبيان
  review:
    status: model-labelled

- id: al-mabsut-al-tusi
  name:
    ar: المبسوط في فقه الإمامية
    en: al-Mabsut fi Fiqh al-Imamiyya
  genres:
    - jafari-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: al-nihaya-al-tusi
  name:
    ar: النهاية في مجرد الفقه والفتاوى
    en: al-Nihaya fi Mujarrad al-Fiqh wa al-Fatawa
  genres:
    - jafari-fiqh
  prominence: 2
  aliases:
    english-title:
      - A Concise Description of Islamic Law and Legal Opinions
  review:
    status: model-labelled

- id: al-ghayba-al-tusi
  name:
    ar: كتاب الغيبة
    en: Kitab al-Ghayba
  genres:
    - creed
  prominence: 2
  aliases:
    english-gloss:
      - The Book of Occultation
  review:
    status: model-labelled

- id: rijal-al-kashshi
  name:
    ar: اختيار معرفة الرجال
    en: Ikhtiyar Ma'rifat al-Rijal
  genres:
    - biography
  prominence: 3
  aliases:
    popular-name:
      - رجال الكشي
  note: Al-Tusi's abridgement, the only form in which al-Kashshi's book survives.
  review:
    status: model-labelled

- id: misbah-al-mutahajjid
  name:
    ar: مصباح المتهجد
    en: Misbah al-Mutahajjid
  genres:
    - piety
  prominence: 2
  review:
    status: model-labelled
