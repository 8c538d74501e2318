- id: asalib-al-ghazw-al-fikri
  name:
    ar: أساليب الغزو الفكري للعالم الإسلامي
    en: Asalib al-Ghazw al-Fikri
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 7258
      publisher: دار الوفاء
      year: 1399/1979
  note: Written with Muhammad Sharif al-Zaybaq.
  review:
    status: model-labelled

- id: al-maslaha-al-mursala-muhawala-li-bastiha
  name:
    ar: المصلحة المرسلة محاولة لبسطها ونظرة فيها
    en: al-Maslaha al-Mursala Muhawala li-Bastiha
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 8938
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1397/1977
  review:
    status: model-labelled

- id: hadir-al-alam-al-islami
  name:
    ar: حاضر العالم الإسلامي
    en: Hadir al-Alam al-Islami
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 10746
      publisher: مطابع الدجوي
      place: القاهرة
  review:
    status: model-labelled
