- id: al-mizan-fi-tafsir-al-quran
  name:
    ar: الميزان في تفسير القرآن
    en: al-Mizan fi Tafsir al-Qur'an
    translit: al-Mīzān fī tafsīr al-Qurʼān
  genres:
    - tafsir
  prominence: 4
  aliases:
    popular-name:
      - تفسير الميزان
      - تفسير الطباطبائي
    english-title:
      - "Al-Mizan: An Exegesis of the Qur'an"
    english-gloss:
      - The Balance in the Interpretation of the Quran
  editions:
    - publisher: مؤسسة الأعلمي للمطبوعات
      place: بيروت
  ids:
    openiti: 1402SayyidTabatabai.TafsirMizan
  review:
    status: model-labelled

- id: bidayat-al-hikma
  name:
    ar: بداية الحكمة
    en: Bidayat al-Hikma
    translit: Bidāyat al-ḥikmah
  genres:
    - philosophy
  prominence: 3
  aliases:
    english-title:
      - The Elements of Islamic Metaphysics
    english-gloss:
      - The Beginning of Wisdom
  review:
    status: model-labelled

- id: nihayat-al-hikma
  name:
    ar: نهاية الحكمة
    en: Nihayat al-Hikma
    translit: Nihāyat al-ḥikmah
  genres:
    - philosophy
  prominence: 3
  aliases:
    english-gloss:
      - The End of Wisdom
      - The Ultimate Wisdom
  review:
    status: model-labelled

- id: al-shia-fi-al-islam
  name:
    ar: الشيعة في الإسلام
    en: al-Shi'a fi al-Islam
  language: fa
  genres:
    - sects
  prominence: 2
  aliases:
    english-title:
      - Shi'ite Islam
  review:
    status: model-labelled

- id: usul-al-falsafa-wa-al-manhaj-al-waqii
  name:
    ar: أصول الفلسفة والمنهج الواقعي
    en: Usul al-Falsafa wa-l-Manhaj al-Waqi'i
  language: fa
  genres:
    - philosophy
  prominence: 2
  review:
    status: model-labelled

- id: sunan-al-nabi-li-al-tabatabai
  name:
    ar: سنن النبي للطباطبائي
    en: Sunan al-Nabi li-l-Tabataba'i
    translit: Sunan al-Nabī lil-Ṭabāṭabāʼī
  genres:
    - hadith-collections
  prominence: 2
  ids:
    openiti: 1402SayyidTabatabai.SunanNabi
  sources:
    - work: openiti
      at: 1402SayyidTabatabai.SunanNabi
      for:
        - name
        - author
  review:
    status: model-labelled
