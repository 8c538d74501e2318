- id: al-uyub-al-manhajiyya-fi-kitabat-al-mustashriq-shakht
  name:
    ar: العيوب المنهجية في كتابات المستشرق شاخت المتعلقة بالسنة النبوية
    en: al-Uyub al-Manhajiyya fi Kitabat al-Mustashriq Shakht
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 8520
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled

- id: mawqif-al-imamayn-al-bukhari-wa-muslim
  name:
    ar: موقف الإمامين البخاري ومسلم من اشتراط اللقيا والسماع في السند المعنعن بين المتعاصرين
    en: Mawqif al-Imamayn al-Bukhari wa-Muslim
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 9836
      publisher: مكتبة الرشد
      place: الرياض
  review:
    status: model-labelled
