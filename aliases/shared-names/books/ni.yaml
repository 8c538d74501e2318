- names:
    - النهاية
    - al-Nihaya
  type: book
  ask:
    - al-nihaya-fi-gharib-al-hadith
    - nihayat-al-muhtaj
    - nihayat-al-matlab
    - al-nihaya-fi-al-fitan
    - al-nihaya-al-tusi
    - al-nihaya-fi-sharh-al-hidaya

- names:
    - نهاية الرتبة في طلب الحسبة
    - Nihayat al-Rutba fi Talab al-Hisba
  type: book
  ask:
    - nihayat-al-rutba-al-shayzari
    - nihayat-al-rutba-fi-talab-al-hisba-ibn-bassam-al-muhtasib

- names:
    - نهاية الوصول إلى علم الأصول
    - Nihayat al-Wusul ila Ilm al-Usul
  type: book
  ask:
    - badi-al-nizam
    - nihayat-al-wusul-ila-ilm-al-usul-li-al-hilli
