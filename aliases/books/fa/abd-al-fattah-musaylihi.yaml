- id: al-tibyan-fi-qawaid-al-nahw
  name:
    ar: التبيان في قواعد النحو وتقويم اللسان
    en: al-Tibyan fi Qawa'id al-Nahw
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 1560
      publisher: دار اللؤلؤة
      place: المنصورة
      year: 1444/2023
  review:
    status: model-labelled

- id: al-risala-al-nadiyya-fi-al-qawaid-al-fiqhiyya
  name:
    ar: الرسالة الندية في القواعد الفقهية
    en: al-Risala al-Nadiyya fi al-Qawa'id al-Fiqhiyya
  genres:
    - legal-maxims
  prominence: 1
  editions:
    - shamela: 30131
      publisher: مكتبة العلوم والحكم
      year: 1439/2018
  review:
    status: model-labelled

- id: al-mukhtasar-fi-usul-al-fiqh-abd-al-fattah-musaylihi
  name:
    ar: المختصر في أصول الفقه
    en: al-Mukhtasar fi Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 30082
      publisher: مكتبة العلوم والحكم
      year: 1442/2020
  review:
    status: model-labelled

- id: jami-al-masail-wa-al-qawaid
  name:
    ar: جامع المسائل والقواعد في علم الأصول والمقاصد
    en: Jami al-Masa'il wa-l-Qawa'id
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 30090
      publisher: دار اللؤلؤة
      place: المنصورة
      year: 1443/2022
      volumes: 4
  review:
    status: model-labelled

- id: risala-fi-al-adab-li-ashab-al-talab
  name:
    ar: رسالة في الأدب لأصحاب الطلب
    en: Risala fi al-Adab li-Ashab al-Talab
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 30092
      publisher: مكتبة العلوم والحكم
      year: 1440/2019
  review:
    status: model-labelled

- id: sayl-al-aqlam
  name:
    ar: سيل الأقلام بفوائد من كتاب العلم من صحيح الإمام
    en: Sayl al-Aqlam
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 30093
      publisher: مكتبة العلوم والحكم
      year: 1441/2020
  review:
    status: model-labelled
