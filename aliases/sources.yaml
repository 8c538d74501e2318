- id: kahhala
  name:
    ar: معجم المؤلفين
    en: Mu'jam al-Mu'allifin
  author:
    ar: عمر رضا كحالة
    en: Umar Rida Kahhala
  edition: Damascus, 1957-1961, 15 volumes, and its Beirut reprints
  cited_by: volume/page
  note: The pages are not those of the edition in four volumes.

- id: hadiyya
  name:
    ar: هدية العارفين
    en: Hadiyyat al-Arifin
  author:
    ar: إسماعيل باشا البغدادي
    en: Isma'il Pasha al-Baghdadi
  edition: Istanbul, 1951-1955, 2 volumes
  cited_by: volume/column
  note: Reprints of Kashf al-Zunun number these volumes 5 and 6.

- id: kashf
  name:
    ar: كشف الظنون
    en: Kashf al-Zunun
  author:
    ar: حاجي خليفة
    en: Hajji Khalifa
  edition: Istanbul, 1941-1943, 2 volumes
  cited_by: volume/column

- id: idah
  name:
    ar: إيضاح المكنون
    en: Idah al-Maknun
  author:
    ar: إسماعيل باشا البغدادي
    en: Isma'il Pasha al-Baghdadi
  edition: Istanbul, 1945-1947, 2 volumes
  cited_by: volume/page
  note: Reprints of Kashf al-Zunun number these volumes 3 and 4.

- id: zirikli
  name:
    ar: الأعلام
    en: al-A'lam
  author:
    ar: خير الدين الزركلي
    en: Khayr al-Din al-Zirikli
  cited_by: entry
  note: Cited by the entry's heading.

- id: takmila
  name:
    ar: تكملة معجم المؤلفين
    en: Takmilat Mu'jam al-Mu'allifin
  author:
    ar: محمد خير رمضان يوسف
    en: Muhammad Khayr Ramadan Yusuf
  edition: Beirut, Dar Ibn Hazm, first edition
  cited_by: page

- id: taqrib
  name:
    ar: تقريب التهذيب
    en: Taqrib al-Tahdhib
  author:
    ar: ابن حجر العسقلاني
    en: Ibn Hajar al-Asqalani
  edition: Edited by Muhammad Awwama, Dar al-Rashid, 1406/1986
  cited_by: number

- id: ibn-al-nadim
  name:
    ar: الفهرست
    en: al-Fihrist
  author:
    ar: ابن النديم
    en: Ibn al-Nadim
  edition: Edited by Rida Tajaddud
  cited_by: page

- id: tdv
  name:
    ar: الموسوعة الإسلامية التركية
    en: TDV İslâm Ansiklopedisi
  edition: islamansiklopedisi.org.tr
  cited_by: entry
  note: Cited by the end of the article's address.

- id: fihrist
  name:
    ar: فهرست المخطوطات الإسلامية في المكتبات البريطانية
    en: Fihrist, the union catalogue of manuscripts in British libraries
  edition: fihrist.org.uk
  cited_by: entry
  note: Cited by the key of the person or work.

- id: openiti
  name:
    ar: مبادرة النصوص الإسلامية المفتوحة
    en: Open Islamicate Texts Initiative
  cited_by: entry
  note: Cited by the URI of the author or book.

- id: shamela
  name:
    ar: المكتبة الشاملة
    en: al-Maktaba al-Shamila
  edition: Version 4, shamela.ws
  cited_by: number
  note: Cited by the id of the author's or the book's card.

- id: pua
  name:
    ar: تراجم علماء الأندلس
    en: Prosopografía de los ulemas de al-Andalus
  cited_by: number
