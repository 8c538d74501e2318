- names:
    - الشيخان
    - الشيخين
    - al-Shaykhan
    - al-Shaykhayn
    - The Two Shaykhs
    - Şeyhayn
    - Syaikhani
  type: genre
  ask:
    - two-shaykhs-of-hadith
    - two-shaykhs-of-the-shafiis
    - two-shaykhs-of-the-hanafis
    - two-shaykhs-of-the-historians
    - two-shaykhs-of-the-hanbalis
    - two-shaykhs-of-the-twelvers
