- names:
    - البخلاء
    - al-Bukhala
  type: book
  default: al-bukhala
  others:
    - al-bukhala-al-khatib
  reason: Al-Jahiz's is the famous book of this title.

- names:
    - البلدان
    - al-Buldan
  type: book
  ask:
    - al-buldan-al-yaqubi
    - al-buldan-ibn-al-faqih

- names:
    - البرهان
    - al-Burhan
  type: book
  ask:
    - al-burhan-fi-ulum-al-quran
    - al-burhan-fi-usul-al-fiqh
    - al-burhan-fi-tafsir-al-quran

- names:
    - بستان العارفين
    - Bustan al-Arifin
  type: book
  ask:
    - bustan-al-arifin-al-nawawi
    - bustan-al-arifin-al-samarqandi
    - bustan-al-arifin-li-abi-al-fadl-al-tabasi

- names:
    - البدور الزاهرة في القراءات العشر المتواترة
  type: book
  default: al-budur-al-zahira-al-qadi
  others:
    - al-budur-al-zahira-abu-hafs-al-nashshar
  reason: This book is much better known than the other of that title.

- names:
    - البرهان في علوم القرآن
    - al-Burhan fi Ulum al-Qur'an
  type: book
  default: al-burhan-fi-ulum-al-quran
  others:
    - al-burhan-fi-ulum-al-quran-abu-al-hasan-al-hawfi
  reason: This book is much better known than the other of that title.

- names:
    - بلغة الطالب الحثيث في صحيح عوالي الحديث
  type: book
  ask:
    - bulghat-al-talib-al-hathith-diya-al-din-al-maqdisi
    - bulghat-al-talib-al-hathith-ibn-qudama

- names:
    - al-Budur al-Zahira
  type: book
  default: al-budur-al-zahira-al-qadi
  others:
    - al-budur-al-zahira-abu-hafs-al-nashshar
  reason: This book is much better known than the other of that title.

- names:
    - Bulghat al-Talib al-Hathith
  type: book
  ask:
    - bulghat-al-talib-al-hathith-diya-al-din-al-maqdisi
    - bulghat-al-talib-al-hathith-ibn-qudama

- names:
    - البستان في تفسير القرآن
    - al-Bustan fi Tafsir al-Qur'an
  type: book
  ask:
    - al-bustan-fi-tafsir-al-quran
    - al-bustan-fi-tafsir-al-quran-sharaf-al-din-ibn-al-barizi

- names:
    - البرهان في تفسير القرآن
    - al-Burhan fi Tafsir al-Qur'an
  type: book
  default: al-burhan-fi-tafsir-al-quran
  others:
    - al-burhan-fi-tafsir-al-quran-li-al-karmi
  reason: This book is much better known than the other of that title.
