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
    - al-hawi-li-al-hasiri

- names:
    - حديث سفيان بن عيينة
    - Hadith Sufyan ibn Uyayna
  type: book
  ask:
    - hadith-sufyan-ibn-uyayna
    - hadith-sufyan-ibn-uyayna-abu-al-hasan-al-khilai

- names:
    - هواتف الجنان
    - Hawatif al-Jinnan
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

- names:
    - حياة القلوب
    - Hayat al-Qulub
  type: book
  ask:
    - hayat-al-qulub
    - hayat-al-qulub-li-ibn-abi-zamanin

- names:
    - حديث الإفك
    - Hadith al-Ifk
  type: book
  ask:
    - hadith-al-ifk
    - hadith-al-ifk-abu-bakr-ibn-al-arabi

- names:
    - هشت بهشت
    - Hasht Bihisht
  type: book
  ask:
    - hasht-bihisht
    - hasht-bihisht-li-amir-khusraw-al-dihlawi
    - hasht-bihisht-li-sahi-bak

- names:
    - الحضارة الإسلامية
    - al-Hadara al-Islamiyya
  type: book
  ask:
    - al-hadara-al-islamiyya
    - al-hadara-al-islamiyya-li-ahmad-zaki-basha

- names:
    - الهادي
    - al-Hadi
  type: book
  ask:
    - umdat-al-hazim
    - al-hadi-qutb-al-din-al-naysaburi
