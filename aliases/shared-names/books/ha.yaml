- names:
    - حاشية الصاوي
    - Hashiyat al-Sawi
  type: book
  ask:
    - hashiyat-al-sawi-ala-al-jalalayn
    - bulghat-al-salik

- names:
    - الحاوي
    - al-Hawi
  type: book
  ask:
    - al-hawi-al-kabir
    - al-hawi-fi-al-tibb
    - al-hawi-lil-fatawi

- names:
    - حديث سفيان بن عيينة
    - Hadith Sufyan ibn Uyayna
  type: book
  ask:
    - hadith-sufyan-ibn-uyayna
    - hadith-sufyan-ibn-uyayna-abu-al-hasan-al-khilai

- names:
    - هواتف الجنان
  type: book
  ask:
    - al-hawatif-ibn-abi-al-dunya
    - hawatif-al-jinnan-al-kharaiti

- names:
    - Hadith al-Dabb
  type: book
  ask:
    - hadith-al-dabb-al-tabarani
    - hadith-al-dabb-abu-bakr-al-turaythithi

- names:
    - الحقير النافع
    - al-Haqir al-Nafi
  type: book
  ask:
    - al-haqir-al-nafi
    - al-haqir-al-nafi-al-saih-al-alawi

- names:
    - Hada'iq al-Adab
  type: book
  ask:
    - hadaiq-al-adab
    - al-hadaiq-fi-al-adab
