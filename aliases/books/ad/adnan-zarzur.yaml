- id: al-hakim-al-jushami-wa-manhajuhu-fi-al-tafsir
  name:
    ar: الحاكم الجشمي ومنهجه في التفسير
    en: al-Hakim al-Jushami wa-Manhajuhu fi al-Tafsir
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 37682
      publisher: مؤسسة الرسالة
      place: بيروت
  review:
    status: model-labelled

- id: madkhal-ila-tafsir-al-quran-wa-ulumihi
  name:
    ar: مدخل إلى تفسير القرآن وعلومه
    en: Madkhal ila Tafsir al-Qur'an wa-Ulumihi
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 38031
      publisher: دار القلم
      year: 1419/1998
  review:
    status: model-labelled
